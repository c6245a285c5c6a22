// Import this first: zod reads the setting when a schema is made.
import { config } from 'zod';

// Most schemas parse a handful of values, which takes less time than compiling them would.
config({ jitless: true });
