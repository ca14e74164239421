package trellis.browser.data;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import trellis.browser.worker.Message;
import trellis.demo.Strings;

/** The page's copy of its worker's session, from which a new worker carries on after a reload, a cancel or a crash. */
final class StoredWork {
    /** A user's file that the worker has been given. */
    private record Held(UserFiles.File file, UserFiles.Contents contents) {}

    private final Map<String, Held> files = new LinkedHashMap<>();
    private final List<String> unstoredFiles = new ArrayList<>();
    private final Consumer<Boolean> listener;
    private String key = "";
    private Message.Snapshot snapshot = new Message.Snapshot("", "");
    private boolean snapshotStored = true;
    private int writes;

    /** The listener hears whether the work would survive a reload, after each large write and each change in that. */
    StoredWork(Consumer<Boolean> listener) {
        this.listener = listener;
        TabStorage.removeOldFiles();
    }

    /** Turns to the work that is stored under a key, if there is any. */
    void turnTo(String newKey) {
        key = newKey;
        snapshot = new Message.Snapshot(TabStorage.text("work " + key), TabStorage.text("files " + key));
    }

    /** Of the work in hand; "" before the first. */
    String key() {
        return key;
    }

    /** Whether the work would survive a reload. */
    boolean isKept() {
        boolean kept = snapshotStored;
        for (String id : ids()) {
            kept &= !unstoredFiles.contains(id);
        }
        return kept;
    }

    /** Once the worker has heard of every file, any that its snapshot does not name was refused. */
    void dropRefusedFiles() {
        files.keySet().retainAll(ids());
    }

    /** Encoded, or "" if there is no work. */
    String session() {
        return snapshot.session();
    }

    boolean isWriting() {
        return writes > 0;
    }

    /** Holds a newly opened file, and gives the message that hands it to the worker. */
    Message.HandFile hold(UserFiles.File file, UserFiles.Contents contents) {
        return hold(TabStorage.newFileId(), file, contents);
    }

    /** Stores a snapshot with its new files, and drops the files that the last one had and this one has not. */
    void keep(Message.Snapshot next) {
        List<String> before = ids();
        snapshot = next;
        for (String id : ids()) {
            Held held = files.get(id);
            if (!before.remove(id) && held != null) {
                store(id, held.file());
            }
        }
        for (String id : before) {
            files.remove(id);
            TabStorage.removeFile(id);
        }
        boolean stored =
                TabStorage.putText("files " + key, next.fileIds()) && TabStorage.putText("work " + key, next.session());
        // A link that brings its own data loses little.
        stored |= next.fileIds().isEmpty();
        if (stored != snapshotStored) {
            snapshotStored = stored;
            report();
        }
    }

    /** Hands the snapshot's files to a new worker, and then says whether they were all still there. */
    void handFiles(Consumer<Message> worker, Consumer<Boolean> done) {
        handFiles(ids(), worker, done);
    }

    private void handFiles(List<String> ids, Consumer<Message> worker, Consumer<Boolean> done) {
        if (ids.isEmpty()) {
            done.accept(true);
            return;
        }
        String id = ids.remove(0);
        Consumer<Message> handed = message -> {
            worker.accept(message);
            handFiles(ids, worker, done);
        };
        Held held = files.get(id);
        if (held != null) {
            handed.accept(new Message.HandFile(id, held.contents()));
            return;
        }
        TabStorage.getFile(id, file -> {
            if (file == null) {
                done.accept(false);
            } else {
                UserFiles.load(
                        file, contents -> handed.accept(hold(id, file, contents)), failure -> done.accept(false));
            }
        });
    }

    private Message.HandFile hold(String id, UserFiles.File file, UserFiles.Contents contents) {
        files.put(id, new Held(file, contents));
        return new Message.HandFile(id, contents);
    }

    private void store(String id, UserFiles.File file) {
        writes++;
        TabStorage.putFile(id, file, stored -> {
            writes--;
            if (!stored) {
                unstoredFiles.add(id);
            }
            report();
        });
    }

    private void report() {
        listener.accept(isKept());
    }

    private List<String> ids() {
        return Strings.split(snapshot.fileIds(), ',');
    }
}
