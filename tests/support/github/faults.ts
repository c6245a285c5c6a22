export interface Answer {
  status: number;
  headers?: Record<string, string>;
  /** A string is sent as it is, anything else as JSON. */
  body?: unknown;
}

export interface Fault {
  /** Whether the request takes effect before things go wrong. */
  lands?: boolean;
  /** What the client gets. A function is given the true answer, if the request landed. */
  answer: Answer | 'hang' | 'drop' | ((real: Answer) => Answer);
}

const SECONDARY = 'You have exceeded a secondary rate limit. Please wait a few minutes.';
const retryAfter = (seconds?: number): Record<string, string> =>
  seconds === undefined ? {} : { 'retry-after': String(seconds) };

/** The ways in which GitHub is known to fail. */
export const faults = {
  status: (status: number, message = 'Server Error', headers = {}): Fault => ({
    answer: { status, headers, body: { message } },
  }),
  hang: { answer: 'hang' } as Fault,
  drop: { answer: 'drop' } as Fault,
  empty: { answer: { status: 200, body: '' } } as Fault,
  html: (status = 200): Fault => ({
    answer: { status, headers: { 'content-type': 'text/html' }, body: '<h1>Unicorn!</h1>' },
  }),
  tooManyRequests: (seconds?: number): Fault =>
    faults.status(429, 'Too Many Requests', retryAfter(seconds)),
  secondaryLimit: (seconds?: number): Fault => faults.status(403, SECONDARY, retryAfter(seconds)),
  /** A limit as GraphQL reports it, inside an HTTP 200. */
  limitInside: (type = 'RATE_LIMITED', seconds?: number): Fault => ({
    answer: {
      status: 200,
      headers: retryAfter(seconds),
      body: { errors: [{ type, message: SECONDARY }] },
    },
  }),
  /** The true GraphQL data with every `field` nulled, beside an error unless `silently`. */
  partial: (field = 'reviewThreads', { silently = false } = {}): Fault => ({
    lands: true,
    answer: (real) => {
      const text = JSON.stringify(real.body, (key, value) => (key === field ? null : value));
      const errors = [{ message: 'Something went wrong while executing your query.' }];
      return { ...real, body: { ...JSON.parse(text), ...(silently ? {} : { errors }) } };
    },
  }),
  /** The request takes effect, and only its answer is lost. */
  afterLanding: (fault: Fault): Fault => ({ ...fault, lands: true }),
};
