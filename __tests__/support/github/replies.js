export const ok = (body, status = 200) => ({ status, body })

/** An error in the REST API's shape. */
export function problem(status, message, headers = {}) {
  const body = { message, documentation_url: 'https://docs.github.com/rest', status: String(status) }
  return { status, headers, body }
}

/** One page of a list, with the `Link` header. Some lists come as `{ total_count, [key]: items }`. */
export function page({ url, query }, items, key) {
  const size = Math.min(Number(query.per_page ?? 30), 100)
  const number = Number(query.page ?? 1)
  const shown = items.slice((number - 1) * size, number * size)
  const link = (to, relation) =>
    `<${url.origin}${url.pathname}?${new URLSearchParams({ ...query, page: to })}>; rel="${relation}"`
  const last = Math.ceil(items.length / size)
  const headers = number < last ? { link: `${link(number + 1, 'next')}, ${link(last, 'last')}` } : {}
  return { status: 200, headers, body: key ? { total_count: items.length, [key]: shown } : shown }
}

/** Blob storage speaks XML. This is its answer to a signed link that has expired. */
export const STORAGE_REFUSAL = {
  status: 403,
  headers: { 'content-type': 'application/xml' },
  body:
    '<?xml version="1.0" encoding="utf-8"?><Error><Code>AuthenticationFailed</Code>' +
    '<Message>Server failed to authenticate the request.\nRequestId:1</Message></Error>',
}
