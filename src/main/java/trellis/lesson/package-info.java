/** Lessons: lists of links to demos, the reading and editing of one, and its page and handout as markup. */
package trellis.lesson;
