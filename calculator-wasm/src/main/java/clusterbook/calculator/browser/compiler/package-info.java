/**
 * Compiles the core for browsers with TeaVM. Maven runs it after javac; nothing here runs in the
 * generator or in a browser.
 */
package clusterbook.calculator.browser.compiler;
