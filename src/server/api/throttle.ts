import { RateLimiterMemory } from 'rate-limiter-flexible';
import { ApiError, type ApiErrorCode } from '../../protocol/api.ts';
import type { Rate } from '../limits.ts';

/** A rate for each key, refused as the API refuses. */
export class Throttle {
  private readonly limiter: RateLimiterMemory;

  constructor(rate: Rate) {
    this.limiter = new RateLimiterMemory(rate);
  }

  async count(key: string): Promise<void> {
    await this.limiter.consume(key).catch(({ msBeforeNext }) => {
      throw new ApiError('too-many', msBeforeNext);
    });
  }

  /** Counts only the attempts that fail with `failure`. Past the limit even a right one is refused, or guessing would pay. */
  async limitFailures<T>(key: string, failure: ApiErrorCode, attempt: () => Promise<T>): Promise<T> {
    const used = await this.limiter.get(key);
    if (used?.remainingPoints === 0) throw new ApiError('too-many', used.msBeforeNext);
    try {
      return await attempt();
    } catch (error) {
      if (error instanceof ApiError && error.code === failure) await this.limiter.penalty(key);
      throw error;
    }
  }
}
