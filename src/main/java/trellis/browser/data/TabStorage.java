package trellis.browser.data;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;

/**
 * What this tab keeps over a reload. Text and small files are in session storage, and go when the tab closes. Larger
 * files are in IndexedDB, which has no such end, so they are deleted when they are replaced or a week old.
 */
final class TabStorage {
    private static final double WEEK_MILLISECONDS = 7 * 24 * 3600e3;

    @JSFunctor
    interface Outcome extends JSObject {
        void stored(boolean stored);
    }

    @JSFunctor
    interface Found extends JSObject {
        void file(UserFiles.@Nullable File file);
    }

    /** Makes a request of the store of large files. */
    @JSFunctor
    private interface Query extends JSObject {
        JSObject on(JSObject store);
    }

    private TabStorage() {}

    /** Ids sort by their time, which is how the old ones are found. */
    @JSBody(script = "return Date.now() + '-' + Math.random().toString(36).slice(2);")
    static native String newFileId();

    /** "" if there is none. */
    @JSBody(params = "key", script = """
            try { return sessionStorage.getItem('trellis ' + key) || ''; } catch (blocked) { return ''; }
            """)
    static native String text(String key);

    /** If the text cannot be stored, the earlier one goes too, so that it cannot come back in its place. */
    @JSBody(
            params = {"key", "text"},
            script = """
            try {
              sessionStorage.removeItem('trellis ' + key);
              if (text) sessionStorage.setItem('trellis ' + key, text);
              return true;
            } catch (full) { return false; }
            """)
    static native boolean putText(String key, String text);

    static void putFile(String id, UserFiles.File file, Outcome outcome) {
        encodeIfSmall(file, encoded -> {
            if (!encoded.isEmpty() && putText(id, encoded)) {
                outcome.stored(true);
            } else {
                copy(
                        file,
                        bytes -> ask(store -> put(store, id, bytes), (done, result) -> outcome.stored(done)),
                        outcome);
            }
        });
    }

    static void getFile(String id, Found found) {
        String encoded = text(id);
        if (!encoded.isEmpty()) {
            found.file(file(decode(encoded)));
        } else {
            ask(store -> get(store, id), (done, bytes) -> found.file(bytes == null ? null : file(bytes)));
        }
    }

    static void removeFile(String id) {
        if (text(id).isEmpty()) {
            ask(store -> delete(store, id), (done, result) -> {});
        }
        putText(id, "");
    }

    static void removeOldFiles() {
        ask(store -> deleteOlder(store, WEEK_MILLISECONDS), (done, result) -> {});
    }

    @JSFunctor
    private interface Reply extends JSObject {
        void got(boolean done, @Nullable JSObject result);
    }

    @JSFunctor
    private interface Bytes extends JSObject {
        void read(JSObject bytes);
    }

    @JSBody(
            params = {"query", "reply"},
            script = """
            var fail = function () { reply(false, null); };
            try {
              var opening = indexedDB.open('trellis-data');
              opening.onerror = fail;
              opening.onupgradeneeded = function () { opening.result.createObjectStore('files'); };
              opening.onsuccess = function () {
                try {
                  var transaction = opening.result.transaction('files', 'readwrite');
                  var request = query(transaction.objectStore('files'));
                  transaction.onabort = fail;
                  transaction.oncomplete = function () { reply(true, request.result || null); };
                } catch (refused) { fail(); }
                opening.result.close();
              };
            } catch (blocked) { fail(); }
            """)
    private static native void ask(Query query, Reply reply);

    @JSBody(
            params = {"store", "id", "bytes"},
            script = "return store.put(bytes, id);")
    private static native JSObject put(JSObject store, String id, JSObject bytes);

    @JSBody(
            params = {"store", "id"},
            script = "return store.get(id);")
    private static native JSObject get(JSObject store, String id);

    @JSBody(
            params = {"store", "id"},
            script = "return store['delete'](id);")
    private static native JSObject delete(JSObject store, String id);

    @JSBody(
            params = {"store", "age"},
            script = "return store['delete'](IDBKeyRange.upperBound(String(Date.now() - age)));")
    private static native JSObject deleteOlder(JSObject store, double age);

    /** Gives base 64, or "" for a file of more than a megabyte: session storage holds about five. */
    @JSBody(
            params = {"file", "reader"},
            script = """
            if (file.size > 1e6) return reader('');
            var reading = new FileReader();
            reading.onloadend = function () { reader((reading.result || '').split(',').pop()); };
            reading.readAsDataURL(file);
            """)
    private static native void encodeIfSmall(UserFiles.File file, UserFiles.Reader reader);

    @JSBody(
            params = "encoded",
            script = "return Uint8Array.from(atob(encoded), function (letter) { return letter.charCodeAt(0); });")
    private static native JSObject decode(String encoded);

    /** A file itself would be stored as a reference, which breaks when it is next saved. */
    @JSBody(
            params = {"file", "reader", "outcome"},
            script = "file.arrayBuffer().then(reader, function () { outcome(false); });")
    private static native void copy(UserFiles.File file, Bytes reader, Outcome outcome);

    @JSBody(params = "bytes", script = "return new File([bytes], 'stored');")
    private static native UserFiles.File file(JSObject bytes);
}
