/** The lesson page, which is part of {@code trellis.js}. */
package trellis.browser.lesson;
