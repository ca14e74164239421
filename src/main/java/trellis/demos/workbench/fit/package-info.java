/** The workbench's Fit view, which finds a model's constants by maximum likelihood. */
package trellis.demos.workbench.fit;
