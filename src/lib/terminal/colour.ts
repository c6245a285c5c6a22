// The one place that decides whether a terminal gets escape codes.
import { styleText } from 'node:util';
import { PLAIN, type Paint } from '../text/paint.js';

export interface Screen {
  isTTY?: boolean;
}

// Node's own look at the stream is missing from some of the versions that we support.
const COLOURED: Paint = (style, text) => styleText(style, text, { validateStream: false });

/** Whether a line can be redrawn in place. No setting can force this on a pipe. */
export function canRedraw(screen: Screen, environment = process.env): boolean {
  return screen.isTTY === true && environment.TERM !== 'dumb' && !environment.NO_COLOR;
}

function wantsColour(screen: Screen, environment: NodeJS.ProcessEnv): boolean {
  const { FORCE_COLOR, NO_COLOR } = environment;
  if (FORCE_COLOR && !NO_COLOR) {
    return FORCE_COLOR !== '0' && FORCE_COLOR !== 'false';
  }
  return canRedraw(screen, environment);
}

export function choosePaint(screen: Screen = process.stdout, environment = process.env): Paint {
  return wantsColour(screen, environment) ? COLOURED : PLAIN;
}
