/** Data as a reader types or pastes them. */
package trellis.demos.workbench.data;
