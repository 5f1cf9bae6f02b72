import { RateLimiterMemory } from 'rate-limiter-flexible';
import { ApiError, type ApiErrorCode } from '../../protocol/api.ts';
import type { Rate } from '../limits.ts';

/** Limits how often each key, such as an address, may do something. Past the limit it throws the API's `too-many`. */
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

  /**
   * Counts only the attempts that fail with `failure`. Past the limit a correct attempt is refused too, or an attacker
   * could simply go on guessing.
   */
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
