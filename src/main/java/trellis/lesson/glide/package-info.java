/** The pictures between one picture and the next, so that in a lesson the eye can follow each mark to its new place. */
package trellis.lesson.glide;
