/** The page as Java sees it: elements, events, scripts, and a painter that keeps elements equal to markup. */
package trellis.browser.dom;
