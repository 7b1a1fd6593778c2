export const id = 986;
export const ids = [986];
export const modules = {

/***/ 87986:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   fetchWithProxy: () => (/* binding */ fetchWithProxy)
/* harmony export */ });
/* harmony import */ var _actions_http_client__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(44942);
/* harmony import */ var undici__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(46752);
// Import this with `import()`: it loads an HTTP client, which most runs of the CLI do not need.


/** Chooses for each request, since a redirect may lead from a host in `NO_PROXY` to one that needs the proxy. */
class ProxyByHost extends undici__WEBPACK_IMPORTED_MODULE_1__.Dispatcher {
    dispatch(request, handler) {
        const proxy = new _actions_http_client__WEBPACK_IMPORTED_MODULE_0__/* .HttpClient */ .Qq().getAgentDispatcher(String(request.origin));
        return (proxy ?? (0,undici__WEBPACK_IMPORTED_MODULE_1__.getGlobalDispatcher)()).dispatch(request, handler);
    }
}
/** A `fetch` that follows `HTTPS_PROXY`, `HTTP_PROXY` and `NO_PROXY`, as GitHub's own actions read them. */
const fetchWithProxy = (url, init) => (0,undici__WEBPACK_IMPORTED_MODULE_1__.fetch)(url, { ...init, dispatcher: new ProxyByHost() });


/***/ })

};
