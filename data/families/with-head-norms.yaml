# A norm on queries and one on keys, which all heads share.
like: decoder
rules:
  qk-norms: 2 * head-size
