/** Form encoding by the browser. TeaVM's own brings its character set coders into every script that reads a link. */
package org.teavm.classlib.java.net;
