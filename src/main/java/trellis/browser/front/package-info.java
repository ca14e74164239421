/** The front page in a browser. */
package trellis.browser.front;
