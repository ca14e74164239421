/** Working memory that grows with the data, and that one run passes on to the next. */
package trellis.math.memory;
