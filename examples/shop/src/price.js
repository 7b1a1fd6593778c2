const SYMBOLS = { EUR: '€', GBP: '£', USD: '$' }

function formatPrice(cents, market) {
  const symbol = SYMBOLS[market.settings.currency]
  return `${symbol}${(cents / 100).toFixed(2)}`
}

module.exports = { formatPrice }
