const FREE_SHIPPING_FROM = 5000

function subtotal(items) {
  return items.reduce((sum, { cents, quantity }) => sum + cents * quantity, 0)
}

function shipping(items) {
  return subtotal(items) > FREE_SHIPPING_FROM ? 0 : 495
}

module.exports = { subtotal, shipping }
