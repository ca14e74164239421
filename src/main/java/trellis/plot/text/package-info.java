/** Labels and numbers as text: their markup, their widths and their nodes. */
package trellis.plot.text;
