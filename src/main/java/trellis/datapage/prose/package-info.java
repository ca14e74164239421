/** Models and their checks, in words. */
package trellis.datapage.prose;
