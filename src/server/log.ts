import pino from 'pino';

/** JSON lines on standard error. Log ids and counts: never a token, a name or what somebody said. */
export const log = pino(
  {
    // A database's error carries the values of its query, so only these fields of any error are kept.
    serializers: {
      err: (error) => ({
        type: error?.name,
        code: error?.code,
        message: error?.message,
        stack: error?.stack,
      }),
    },
  },
  pino.destination(2),
);
