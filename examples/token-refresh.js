// Renews an access token when the server answers 401, and sends the request again.
import { createFetch } from 'respite';

/** `obtainToken` resolves with a new access token. */
export function createAuthorizedFetch(obtainToken) {
  let token;
  let renewal;

  /** Calls that were refused with the same token share one renewal. */
  async function renew(refused) {
    if (token !== undefined && refused !== `Bearer ${token}`) return;
    renewal ??= obtainToken().finally(() => {
      renewal = undefined;
    });
    token = await renewal;
  }

  return createFetch({
    // A 401 means that the request was not applied, so even a POST may go again. A second one stands.
    retryOnResult: ({ result, history }) =>
      result.status === 401 && !history.some(({ status }) => status === 401),
    async beforeAttempt({ request, lastResult }) {
      if (token === undefined || lastResult?.status === 401)
        await renew(request.headers.get('Authorization'));
      request.headers.set('Authorization', `Bearer ${token}`);
    },
  });
}
