/** The one protocol between a page and its worker, for the demos and the data page alike. */
package trellis.browser.worker;
