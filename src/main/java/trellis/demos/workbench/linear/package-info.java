/** Linear dynamical systems on the workbench: the states over time, their plane, one step's matrices, and innovations. */
package trellis.demos.workbench.linear;
