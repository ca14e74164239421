/** The data page as markup, a class to a step or part. */
package trellis.datapage.markup;
