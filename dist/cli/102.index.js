"use strict";

exports.id = 102;

exports.ids = [ 102 ];

exports.modules = {
 606: function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {
  __webpack_require__.d(__webpack_exports__, {
   Ay: function() {
    return pMap;
   }
  });
  function pMap(iterable, mapper, options) {
   return mapConcurrently(iterable, mapper, options, false);
  }
  function pMapSettled(iterable, mapper, options) {
   return mapConcurrently(iterable, mapper, options, true);
  }
  function pMapKeyed(input, mapper, options) {
   return mapKeyed(input, mapper, options, false);
  }
  function pMapSettledKeyed(input, mapper, options) {
   return mapKeyed(input, mapper, options, true);
  }
  async function mapKeyed(input, mapper, options, isSettled) {
   const entries = getKeyedEntries(input);
   if (typeof mapper !== "function") {
    throw new TypeError("Mapper function is required");
   }
   const mappedEntries = await mapConcurrently(entries, async ([key, inputResult]) => {
    try {
     if (inputResult.status === "rejected") {
      throw inputResult.reason;
     }
     const result = await mapper(inputResult.value, key);
     if (result === pMapSkip || result === pMapStop) {
      return result;
     }
     return [ key, isSettled ? {
      status: "fulfilled",
      value: result
     } : result ];
    } catch (error) {
     if (!isSettled) {
      throw error;
     }
     return [ key, {
      status: "rejected",
      reason: error
     } ];
    }
   }, options, false);
   if (input instanceof Map) {
    return new Map(mappedEntries);
   }
   return Object.setPrototypeOf(Object.fromEntries(mappedEntries), null);
  }
  async function mapConcurrently(iterable, mapper, {concurrency: concurrency = Number.POSITIVE_INFINITY, stopOnError: stopOnError = true, signal: signal} = {}, isSettled) {
   return new Promise((resolve_, reject_) => {
    validateOptions(iterable, mapper, concurrency);
    const result = [];
    const errors = [];
    let skippedCount = 0;
    let isResolved = false;
    let isIterableDone = false;
    let doneIndex = Number.POSITIVE_INFINITY;
    let currentIndex = 0;
    let finishedCount = 0;
    const iterator = getIterator(iterable);
    const signalListener = () => {
     reject(signal.reason);
    };
    const cleanup = () => {
     signal?.removeEventListener("abort", signalListener);
    };
    const resolve = value => {
     resolve_(value);
     cleanup();
    };
    const reject = reason => {
     if (isResolved) {
      return;
     }
     isResolved = true;
     reject_(reason);
     cleanup();
     if (!isIterableDone) {
      closeIterator(iterator);
     }
    };
    if (signal) {
     if (signal.aborted) {
      reject(signal.reason);
      return;
     }
     signal.addEventListener("abort", signalListener, {
      once: true
     });
    }
    const pull = createPuller(iterator);
    const settleIfFinished = () => {
     if (isResolved || doneIndex === Number.POSITIVE_INFINITY) {
      return;
     }
     while (finishedCount < doneIndex && (Object.hasOwn(result, finishedCount) || Object.hasOwn(errors, finishedCount))) {
      finishedCount++;
     }
     if (finishedCount < doneIndex) {
      return;
     }
     if (!stopOnError) {
      const collectedErrors = [];
      for (let index = 0; index < Math.min(doneIndex, errors.length); index++) {
       if (Object.hasOwn(errors, index)) {
        collectedErrors.push(errors[index]);
       }
      }
      if (collectedErrors.length > 0) {
       reject(new AggregateError(collectedErrors));
       return;
      }
     }
     isResolved = true;
     if (!isIterableDone) {
      closeIterator(iterator);
     }
     const lastIndex = Math.min(doneIndex, result.length);
     if (lastIndex === result.length && skippedCount === 0) {
      resolve(result);
      return;
     }
     resolve(result.slice(0, lastIndex).filter(value => value !== pMapSkip));
    };
    const next = async () => {
     if (isResolved || currentIndex >= doneIndex) {
      return;
     }
     const index = currentIndex++;
     let nextItem;
     try {
      nextItem = await pull();
     } catch (error) {
      if (index < doneIndex) {
       throw error;
      }
      settleIfFinished();
      return;
     }
     if (nextItem.done) {
      doneIndex = Math.min(doneIndex, index);
      isIterableDone = true;
      settleIfFinished();
      return;
     }
     const runner = (async () => {
      try {
       const element = await nextItem.value;
       if (isResolved || index >= doneIndex) {
        return;
       }
       const value = await mapper(element, index);
       if (index >= doneIndex) {
        return;
       }
       if (value === pMapStop) {
        doneIndex = index;
        return;
       }
       if (value === pMapSkip) {
        skippedCount++;
       }
       result[index] = isSettled && value !== pMapSkip ? {
        status: "fulfilled",
        value: value
       } : value;
      } catch (error) {
       if (index >= doneIndex) {
        return;
       }
       if (isSettled) {
        result[index] = {
         status: "rejected",
         reason: error
        };
       } else if (stopOnError) {
        reject(error);
        return;
       } else {
        errors[index] = error;
       }
      } finally {
       settleIfFinished();
      }
      try {
       await next();
      } catch (error) {
       reject(error);
      }
     })();
     runner.then(() => new Promise(() => {})).then(resolve_);
    };
    (async () => {
     for (let index = 0; index < concurrency; index++) {
      try {
       await next();
      } catch (error) {
       reject(error);
       break;
      }
      if (isResolved || currentIndex >= doneIndex) {
       break;
      }
     }
    })();
   });
  }
  function pMapIterable(iterable, mapper, {concurrency: concurrency = Number.POSITIVE_INFINITY, backpressure: backpressure = concurrency, preserveOrder: preserveOrder = true} = {}) {
   validateOptions(iterable, mapper, concurrency);
   if (!isLimit(backpressure, concurrency)) {
    throw new TypeError(`Expected \`backpressure\` to be an integer from \`concurrency\` (${concurrency}) and up or \`Infinity\`, got \`${backpressure}\` (${typeof backpressure})`);
   }
   return {
    [Symbol.asyncIterator]() {
     let isDone = false;
     const generator = async function*() {
      const iterator = getIterator(iterable);
      let promises = [];
      let headIndex = 0;
      let isIterableDone = false;
      let doneIndex = Number.POSITIVE_INFINITY;
      let readingCount = 0;
      let runningMappersCount = 0;
      const mapperWaiters = new Map;
      let mapperWaiterCount = 0;
      let wokenMapperWaiterCount = 0;
      const releaseMapperSlot = () => {
       if (wokenMapperWaiterCount === mapperWaiterCount) {
        runningMappersCount--;
        return;
       }
       mapperWaiters.get(wokenMapperWaiterCount)();
       mapperWaiters.delete(wokenMapperWaiterCount++);
      };
      let index = 0;
      let stopIndex = Number.POSITIVE_INFINITY;
      let fillIndex = 0;
      let wake;
      const unfilledIndexes = new Set;
      const fillSlot = result => {
       promises[fillIndex++] = result;
       wake?.(result);
       wake = undefined;
      };
      const pull = createPuller(iterator);
      function trySpawn() {
       if (isDone || isIterableDone || index > stopIndex || readingCount >= concurrency || promises.length - headIndex >= backpressure) {
        return;
       }
       readingCount++;
       const currentIndex = index++;
       const promise = (async () => {
        try {
         let element;
         try {
          const {done: done, value: value} = await pull();
          if (done) {
           isIterableDone = true;
           doneIndex = Math.min(doneIndex, currentIndex);
           return {
            done: true
           };
          }
          trySpawn();
          element = await value;
          if (runningMappersCount < concurrency) {
           runningMappersCount++;
          } else {
           await new Promise(resolve => {
            mapperWaiters.set(mapperWaiterCount++, resolve);
           });
          }
         } finally {
          readingCount--;
         }
         trySpawn();
         let returnValue;
         try {
          if (isDone || currentIndex > stopIndex) {
           return {
            done: false,
            value: pMapSkip
           };
          }
          returnValue = await mapper(element, currentIndex);
         } finally {
          releaseMapperSlot();
         }
         if (returnValue === pMapStop) {
          stopIndex = Math.min(stopIndex, currentIndex);
         }
         return {
          done: false,
          value: returnValue
         };
        } catch (error) {
         if (preserveOrder) {
          stopIndex = Math.min(stopIndex, currentIndex);
         } else if (currentIndex < doneIndex) {
          isDone = true;
         }
         return {
          error: error
         };
        }
       })();
       if (preserveOrder) {
        promises.push(promise);
        return;
       }
       promises.push(undefined);
       unfilledIndexes.add(currentIndex);
       promise.then(result => {
        if (!unfilledIndexes.delete(currentIndex)) {
         return;
        }
        if (result.done) {
         for (const unfilledIndex of unfilledIndexes) {
          if (unfilledIndex > currentIndex) {
           unfilledIndexes.delete(unfilledIndex);
           fillSlot({
            done: true
           });
          }
         }
        }
        fillSlot(result);
       });
      }
      trySpawn();
      try {
       while (headIndex < promises.length) {
        const result = await (promises[headIndex] ?? new Promise(resolve => {
         wake = resolve;
        }));
        const {done: done, value: value} = result;
        promises[headIndex] = undefined;
        headIndex++;
        if (headIndex * 2 >= promises.length) {
         promises = promises.slice(headIndex);
         fillIndex -= headIndex;
         headIndex = 0;
        }
        if (Object.hasOwn(result, "error")) {
         throw result.error;
        }
        if (done) {
         if (preserveOrder) {
          return;
         }
         continue;
        }
        if (value === pMapStop) {
         return;
        }
        trySpawn();
        if (value === pMapSkip) {
         continue;
        }
        yield value;
       }
      } finally {
       isDone = true;
       if (!isIterableDone) {
        closeIterator(iterator);
       }
      }
     }();
     const {return: generatorReturn, throw: generatorThrow} = generator;
     generator.return = value => {
      isDone = true;
      return generatorReturn.call(generator, value);
     };
     generator.throw = error => {
      isDone = true;
      return generatorThrow.call(generator, error);
     };
     return generator;
    }
   };
  }
  const pMapSkip = Symbol("skip");
  const pMapStop = Symbol("stop");
  function validateOptions(iterable, mapper, concurrency) {
   if (iterable?.[Symbol.iterator] === undefined && iterable?.[Symbol.asyncIterator] === undefined) {
    throw new TypeError(`Expected \`input\` to be either an \`Iterable\` or \`AsyncIterable\`, got (${typeof iterable})`);
   }
   if (typeof mapper !== "function") {
    throw new TypeError("Mapper function is required");
   }
   if (!isLimit(concurrency, 1)) {
    throw new TypeError(`Expected \`concurrency\` to be an integer from 1 and up or \`Infinity\`, got \`${concurrency}\` (${typeof concurrency})`);
   }
  }
  function isLimit(value, minimum) {
   return Number.isSafeInteger(value) && value >= minimum || value === Number.POSITIVE_INFINITY;
  }
  function getKeyedEntries(input) {
   if (input === null || typeof input !== "object" && typeof input !== "function") {
    throw new TypeError(`Expected \`input\` to be an object, got (${input === null ? "null" : typeof input})`);
   }
   const entries = [];
   const addEntry = (key, value) => {
    entries.push(Promise.resolve(value).then(value => [ key, {
     status: "fulfilled",
     value: value
    } ], error => [ key, {
     status: "rejected",
     reason: error
    } ]));
   };
   if (input instanceof Map) {
    for (const [key, value] of input) {
     addEntry(key, value);
    }
   } else {
    for (const key of Reflect.ownKeys(input)) {
     if (Object.getOwnPropertyDescriptor(input, key)?.enumerable) {
      addEntry(key, input[key]);
     }
    }
   }
   return entries;
  }
  function getIterator(iterable) {
   return iterable[Symbol.asyncIterator] === undefined ? iterable[Symbol.iterator]() : iterable[Symbol.asyncIterator]();
  }
  async function closeIterator(iterator) {
   try {
    await (iterator.return?.());
   } catch {}
  }
  function createPuller(iterator) {
   let isSourceDone = false;
   const markDone = item => {
    if (item?.done) {
     isSourceDone = true;
    }
   };
   return () => {
    if (isSourceDone) {
     return {
      done: true
     };
    }
    const result = iterator.next();
    markDone(result);
    if (typeof result?.then !== "function") {
     return result;
    }
    const promise = Promise.resolve(result);
    promise.then(markDone, () => {});
    return promise;
   };
  }
 },
 4995: function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {
  __webpack_require__.d(__webpack_exports__, {
   Ay: function() {
    return pRetry;
   }
  });
  const objectToString = Object.prototype.toString;
  const isError = value => objectToString.call(value) === "[object Error]";
  const errorMessages = new Set([ "network error", "NetworkError when attempting to fetch resource.", "The Internet connection appears to be offline.", "Network request failed", "fetch failed", "terminated", " A network error occurred.", "Network connection lost" ]);
  function isNetworkError(error) {
   const isValid = error && isError(error) && error.name === "TypeError" && typeof error.message === "string";
   if (!isValid) {
    return false;
   }
   const {message: message, stack: stack} = error;
   if (message === "Load failed" || message.startsWith("Load failed (") && message.endsWith(")")) {
    return stack === undefined || "__sentry_captured__" in error;
   }
   if (message.startsWith("error sending request for url")) {
    return true;
   }
   if (message === "Failed to fetch" || message.startsWith("Failed to fetch (") && message.endsWith(")")) {
    return true;
   }
   return errorMessages.has(message);
  }
  function validateRetries(retries) {
   if (typeof retries === "number") {
    if (retries < 0) {
     throw new TypeError("Expected `retries` to be a non-negative number.");
    }
    if (Number.isNaN(retries)) {
     throw new TypeError("Expected `retries` to be a valid number or Infinity, got NaN.");
    }
   } else if (retries !== undefined) {
    throw new TypeError("Expected `retries` to be a number or Infinity.");
   }
  }
  function validateNumberOption(name, value, {min: min = 0, allowInfinity: allowInfinity = false} = {}) {
   if (value === undefined) {
    return;
   }
   if (typeof value !== "number" || Number.isNaN(value)) {
    throw new TypeError(`Expected \`${name}\` to be a number${allowInfinity ? " or Infinity" : ""}.`);
   }
   if (!allowInfinity && !Number.isFinite(value)) {
    throw new TypeError(`Expected \`${name}\` to be a finite number.`);
   }
   if (value < min) {
    throw new TypeError(`Expected \`${name}\` to be ≥ ${min}.`);
   }
  }
  class AbortError extends Error {
   constructor(message) {
    super();
    if (message instanceof Error) {
     this.originalError = message;
     ({message: message} = message);
    } else {
     this.originalError = new Error(message);
     this.originalError.stack = this.stack;
    }
    this.name = "AbortError";
    this.message = message;
   }
  }
  function calculateDelay(retriesConsumed, options) {
   const attempt = Math.max(1, retriesConsumed + 1);
   const random = options.randomize ? Math.random() + 1 : 1;
   let timeout = Math.round(random * options.minTimeout * options.factor ** (attempt - 1));
   timeout = Math.min(timeout, options.maxTimeout);
   return timeout;
  }
  function calculateRemainingTime(start, max) {
   if (!Number.isFinite(max)) {
    return max;
   }
   return max - (performance.now() - start);
  }
  async function onAttemptFailure({error: error, attemptNumber: attemptNumber, retriesConsumed: retriesConsumed, startTime: startTime, options: options}) {
   const normalizedError = error instanceof Error ? error : new TypeError(`Non-error was thrown: "${error}". You should only throw errors.`);
   if (normalizedError instanceof AbortError) {
    throw normalizedError.originalError;
   }
   const retriesLeft = Number.isFinite(options.retries) ? Math.max(0, options.retries - retriesConsumed) : options.retries;
   const maxRetryTime = options.maxRetryTime ?? Number.POSITIVE_INFINITY;
   const context = Object.freeze({
    error: normalizedError,
    attemptNumber: attemptNumber,
    retriesLeft: retriesLeft,
    retriesConsumed: retriesConsumed
   });
   await options.onFailedAttempt(context);
   if (calculateRemainingTime(startTime, maxRetryTime) <= 0) {
    throw normalizedError;
   }
   const consumeRetry = await options.shouldConsumeRetry(context);
   const remainingTime = calculateRemainingTime(startTime, maxRetryTime);
   if (remainingTime <= 0 || retriesLeft <= 0) {
    throw normalizedError;
   }
   if (normalizedError instanceof TypeError && !isNetworkError(normalizedError)) {
    if (consumeRetry) {
     throw normalizedError;
    }
    options.signal?.throwIfAborted();
    return false;
   }
   if (!await options.shouldRetry(context)) {
    throw normalizedError;
   }
   if (!consumeRetry) {
    options.signal?.throwIfAborted();
    return false;
   }
   const delayTime = calculateDelay(retriesConsumed, options);
   const finalDelay = Math.min(delayTime, remainingTime);
   options.signal?.throwIfAborted();
   if (finalDelay > 0) {
    await new Promise((resolve, reject) => {
     const onAbort = () => {
      clearTimeout(timeoutToken);
      options.signal?.removeEventListener("abort", onAbort);
      reject(options.signal.reason);
     };
     const timeoutToken = setTimeout(() => {
      options.signal?.removeEventListener("abort", onAbort);
      resolve();
     }, finalDelay);
     if (options.unref) {
      timeoutToken.unref?.();
     }
     options.signal?.addEventListener("abort", onAbort, {
      once: true
     });
    });
   }
   options.signal?.throwIfAborted();
   return true;
  }
  async function pRetry(input, options = {}) {
   options = {
    ...options
   };
   validateRetries(options.retries);
   if (Object.hasOwn(options, "forever")) {
    throw new Error("The `forever` option is no longer supported. For many use-cases, you can set `retries: Infinity` instead.");
   }
   options.retries ??= 10;
   options.factor ??= 2;
   options.minTimeout ??= 1e3;
   options.maxTimeout ??= Number.POSITIVE_INFINITY;
   options.maxRetryTime ??= Number.POSITIVE_INFINITY;
   options.randomize ??= false;
   options.onFailedAttempt ??= () => {};
   options.shouldRetry ??= () => true;
   options.shouldConsumeRetry ??= () => true;
   validateNumberOption("factor", options.factor, {
    min: 0,
    allowInfinity: false
   });
   validateNumberOption("minTimeout", options.minTimeout, {
    min: 0,
    allowInfinity: false
   });
   validateNumberOption("maxTimeout", options.maxTimeout, {
    min: 0,
    allowInfinity: true
   });
   validateNumberOption("maxRetryTime", options.maxRetryTime, {
    min: 0,
    allowInfinity: true
   });
   if (!(options.factor > 0)) {
    options.factor = 1;
   }
   options.signal?.throwIfAborted();
   let attemptNumber = 0;
   let retriesConsumed = 0;
   const startTime = performance.now();
   while (Number.isFinite(options.retries) ? retriesConsumed <= options.retries : true) {
    attemptNumber++;
    try {
     options.signal?.throwIfAborted();
     const result = await input(attemptNumber);
     options.signal?.throwIfAborted();
     return result;
    } catch (error) {
     if (await onAttemptFailure({
      error: error,
      attemptNumber: attemptNumber,
      retriesConsumed: retriesConsumed,
      startTime: startTime,
      options: options
     })) {
      retriesConsumed++;
     }
    }
   }
   throw new Error("Retry attempts exhausted without throwing an error.");
  }
  function makeRetriable(function_, options) {
   return function(...arguments_) {
    return pRetry(() => function_.apply(this, arguments_), options);
   };
  }
 }
};

