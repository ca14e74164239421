/** A model as named tables, lines and constants, which edits keep consistent with each other and with the data. */
package trellis.demos.workbench.editor.draft;
