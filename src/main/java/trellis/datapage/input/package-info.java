/** The file that is open, and the columns chosen from it. */
package trellis.datapage.input;
