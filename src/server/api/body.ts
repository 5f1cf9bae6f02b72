import * as v from 'valibot';
import { ApiError, REQUESTS, type RequestOf, type Route } from '../../protocol/api.ts';

export function readBody<R extends Route>(route: R, text: unknown): RequestOf<R> {
  const schema: v.GenericSchema = REQUESTS[route];
  // Listing every fault of a long body would cost far more than reading it.
  const body = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), text, { abortEarly: true });
  if (!body.success) throw new ApiError('bad-request');
  return body.output as RequestOf<R>;
}
