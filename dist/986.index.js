export const id = 986;

export const ids = [ 986 ];

export const modules = {
 87986: (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {
  __webpack_require__.d(__webpack_exports__, {
   fetchWithProxy: () => fetchWithProxy
  });
  var _actions_http_client__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(44942);
  var undici__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(46752);
  class ProxyByHost extends undici__WEBPACK_IMPORTED_MODULE_1__.Dispatcher {
   dispatch(request, handler) {
    const proxy = (new _actions_http_client__WEBPACK_IMPORTED_MODULE_0__.Qq).getAgentDispatcher(String(request.origin));
    return (proxy ?? (0, undici__WEBPACK_IMPORTED_MODULE_1__.getGlobalDispatcher)()).dispatch(request, handler);
   }
  }
  const fetchWithProxy = (url, init) => (0, undici__WEBPACK_IMPORTED_MODULE_1__.fetch)(url, {
   ...init,
   dispatcher: new ProxyByHost
  });
 }
};