/** What TeaVM's class library lacks. It finds {@code java.text.X} here as {@code TX}. */
package org.teavm.classlib.java.text;
