/** A draft as markup, with what each field and button does, and each mistake in its place. */
package trellis.demos.workbench.editor.form;
