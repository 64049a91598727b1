import type { Settings } from '../settings.js';

export type Answer = Settings['answer'];

export const answers: Record<Answer, { title: string; seen: string }> = {
  503: { title: '503', seen: '503 Unavailable' },
  429: { title: '429 + Retry-After', seen: '429, Retry-After: 2' },
  404: { title: '404', seen: '404 Not Found' },
  network: { title: 'Network error', seen: 'Failed to fetch' },
  hang: { title: 'Hang', seen: 'No answer' },
  200: { title: '200', seen: '200 OK' },
};

const roundTrip = 180;

/** A server inside the page: it behaves as `fetch` would, and nothing is sent. */
export function respond(answer: Answer, signal: AbortSignal | null | undefined) {
  return new Promise<Response>((resolve, reject) => {
    signal?.addEventListener('abort', () => reject(signal.reason), { once: true });
    if (answer === 'hang') return;
    setTimeout(() => {
      if (answer === 'network') return reject(new TypeError('Failed to fetch'));
      const headers = answer === '429' ? { 'Retry-After': '2' } : {};
      resolve(new Response(null, { status: Number(answer), headers }));
    }, roundTrip);
  });
}
