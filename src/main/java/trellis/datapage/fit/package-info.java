/** What to fit, and what comes of it: the code that the page shares with the {@code fit} command. */
package trellis.datapage.fit;
