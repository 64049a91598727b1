// A payment that is charged once, however often it is sent.
import { createFetch } from 'respite';

const api = createFetch({
  attemptTimeout: 10_000,
  totalTimeout: 60_000,
  // This server answers 409 while an earlier request with the same key is still running.
  retryOnResult: ({ result }) => result.status === 409,
});

/**
 * `order.paymentKey` is a UUID that was saved with the order, so that the payment is the same one
 * after a restart too. Where one call is all there is, `idempotencyKey: true` makes the key for you.
 */
export async function pay(url, { paymentKey, amount }) {
  try {
    const response = await api(url, {
      method: 'POST',
      headers: { 'Content-Type': 'application/json', 'Idempotency-Key': paymentKey },
      body: JSON.stringify({ amount }),
    });
    const body = await response.text();
    if (response.ok) return { state: 'paid', receipt: JSON.parse(body) };
    if (response.status === 402) return { state: 'declined' };
    return { state: 'unknown', status: response.status };
  } catch (error) {
    // The charge may have gone through. Ask again later with the same key, never with a new one.
    return { state: 'unknown', error };
  }
}
