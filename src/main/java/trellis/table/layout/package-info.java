/** Where the data lie in delimited text: its separator, its heading, its rows and its footer. */
package trellis.table.layout;
