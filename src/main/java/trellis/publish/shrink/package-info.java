/** Makes TeaVM's JavaScript smaller, without reordering any arithmetic. */
package trellis.publish.shrink;
