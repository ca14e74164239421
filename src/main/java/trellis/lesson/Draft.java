package trellis.lesson;

/** Where the lesson that a visitor is making is kept, for every page of the site to add to. */
public interface Draft {
    /** The empty lesson if there is none. */
    Lesson read();

    /** Says whether it could be kept. */
    boolean write(Lesson lesson);
}
