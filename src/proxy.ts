// Import this with `import()`: it loads an HTTP client, which most runs of the CLI do not need.
import { HttpClient } from '@actions/http-client'
import { Dispatcher, fetch, getGlobalDispatcher } from 'undici'

/** Chooses for each request, since a redirect may lead from a host in `NO_PROXY` to one that needs the proxy. */
class ProxyByHost extends Dispatcher {
  override dispatch(request: Dispatcher.DispatchOptions, handler: Dispatcher.DispatchHandlers): boolean {
    const proxy = new HttpClient().getAgentDispatcher(String(request.origin))
    return (proxy ?? getGlobalDispatcher()).dispatch(request, handler)
  }
}

/**
 * A `fetch` that follows `HTTPS_PROXY`, `HTTP_PROXY` and `NO_PROXY`, as GitHub's own actions read them: in lower or
 * upper case. `NO_PROXY` is a comma-separated list of hosts, each with an optional port. A host covers its subdomains,
 * and `*` covers all. `localhost` and `127.*` are never proxied.
 */
export const fetchWithProxy: typeof fetch = (url, init) =>
  fetch(url, { ...init, dispatcher: new ProxyByHost() })
