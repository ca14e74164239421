/** JSON text, read and written alike on the JVM and in browsers. */
package trellis.demo.json;
