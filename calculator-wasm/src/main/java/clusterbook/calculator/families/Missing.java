package clusterbook.calculator.families;

/** The value of a key that a config lacks, and of any arithmetic on it. */
record Missing(String key) {}
