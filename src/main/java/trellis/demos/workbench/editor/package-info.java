/** The workbench's editor: what typing, pasting and pressing do to the model and its data. */
package trellis.demos.workbench.editor;
