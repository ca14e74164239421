/** Reads the cells of Excel workbooks. In the browser this is a script of its own, loaded when one is opened. */
package trellis.table.xlsx;
