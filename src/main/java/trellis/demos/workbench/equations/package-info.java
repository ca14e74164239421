/** The workbench's views of a model typed as equations. */
package trellis.demos.workbench.equations;
