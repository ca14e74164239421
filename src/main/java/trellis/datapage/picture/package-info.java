/** The pictures of the data page. */
package trellis.datapage.picture;
