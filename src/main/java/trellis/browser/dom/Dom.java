package trellis.browser.dom;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;

/** The glue to the page that Java cannot express. */
public final class Dom {
    private Dom() {}

    /** Told when its element joins or leaves a document. */
    @JSFunctor
    public interface Lifecycle extends JSObject {
        void connected(boolean connected);
    }

    /** Gives each new element its behaviour. */
    @JSFunctor
    public interface Upgrader extends JSObject {
        Lifecycle upgrade(Element host);
    }

    /** A script that was started to take an element over, named in its setting {@code host}, does that instead. */
    @JSBody(
            params = {"name", "upgrade"},
            script = """
            var taken = trellisSettings.host;
            if (taken) (taken.trellisLife = upgrade(taken))(true);
            if (customElements.get(name)) return;
            var Custom = function () { return Reflect.construct(HTMLElement, [], Custom); };
            Custom.prototype = Object.create(HTMLElement.prototype);
            Custom.prototype.connectedCallback = function () {
              (this.trellisLife = this.trellisLife || upgrade(this))(true);
            };
            Custom.prototype.disconnectedCallback = function () { this.trellisLife(false); };
            customElements.define(name, Custom);
            """)
    public static native void define(String name, Upgrader upgrade);

    /** An empty shadow root. A constructed style sheet passes a content security policy that forbids inline styles. */
    @JSBody(
            params = {"host", "css"},
            script = """
            var sheet = new CSSStyleSheet();
            sheet.replaceSync(css);
            var shadow = host.shadowRoot || host.attachShadow({mode: 'open'});
            shadow.replaceChildren();
            shadow.adoptedStyleSheets = [sheet];
            return shadow;
            """)
    public static native Element attachShadow(Element host, String css);

    @JSBody(
            params = {"namespace", "tag"},
            script = "return document.createElementNS(namespace, tag);")
    public static native Element create(String namespace, String tag);

    @JSBody(params = "text", script = "return document.createTextNode(text);")
    public static native Element createText(String text);

    @JSBody(script = "return document;")
    public static native Element document();

    @JSBody(script = "return self;")
    public static native JSObject global();

    @JSBody(
            params = {"target", "type", "listener"},
            script = "target.addEventListener(type, listener);")
    public static native void on(JSObject target, String type, Event.Listener listener);

    /** A lifetime for listeners and observers outside an element, which would otherwise keep it alive. */
    @JSBody(script = "return new AbortController();")
    public static native JSObject lifetime();

    @JSBody(params = "lifetime", script = "lifetime.abort();")
    public static native void end(JSObject lifetime);

    @JSBody(
            params = {"lifetime", "target", "type", "listener"},
            script = "target.addEventListener(type, listener, {signal: lifetime.signal, passive: false});")
    public static native void during(JSObject lifetime, JSObject target, String type, Event.Listener listener);

    /** {@code kind} is "Resize", "Intersection" or "Mutation"; the listener gets the newest entry. */
    @JSBody(
            params = {"lifetime", "kind", "target", "listener"},
            script = """
            var observer = new self[kind + 'Observer'](function (entries) { listener(entries.pop()); });
            observer.observe(target, {attributes: true});
            lifetime.signal.addEventListener('abort', function () { observer.disconnect(); });
            """)
    public static native void observe(JSObject lifetime, String kind, Element target, Event.Listener listener);

    @JSBody(
            params = {"milliseconds", "listener"},
            script = "return setTimeout(listener, milliseconds);")
    public static native int after(int milliseconds, Event.Listener listener);

    @JSBody(params = "timer", script = "clearTimeout(timer);")
    public static native void cancel(int timer);

    @JSBody(params = "listener", script = "requestAnimationFrame(listener);")
    public static native void nextFrame(Event.Listener listener);

    @JSBody(script = "return performance.now();")
    public static native double now();

    @JSBody(params = "value", script = "return String(value);")
    public static native String exact(double value);

    @JSBody(params = "message", script = "console.error(message);")
    public static native void logError(String message);

    @JSBody(params = "element", script = "return parseFloat(getComputedStyle(element).fontSize);")
    public static native double fontSize(Element element);

    @JSBody(params = "event", script = "return event.composedPath()[0];")
    public static native Element innermostTarget(Event event);

    @JSBody(
            params = {"host", "type", "link"},
            script = """
            host.dispatchEvent(new CustomEvent(type, {bubbles: true, composed: true, detail: {link: link}}));
            """)
    public static native void fire(Element host, String type, String link);

    /**
     * Where full screen is refused, as on a phone or in a sandbox, the style sheet still fills the window. The host keeps
     * its height meanwhile, so that the page around it does not move.
     */
    @JSBody(
            params = {"root", "on"},
            script = """
            root.parentNode.host.style.minHeight = on ? root.offsetHeight + 'px' : '';
            var asked = on ? document.fullscreenEnabled && root.requestFullscreen()
                : document.fullscreenElement && document.exitFullscreen();
            if (asked) asked['catch'](function () {});
            """)
    public static native void fullScreen(Element root, boolean on);

    /** An element that has not started may have no size, and still have its place on the page. */
    @JSBody(params = "element", script = "return element.getClientRects().length > 0;")
    public static native boolean isRendered(Element element);

    @JSBody(script = "return matchMedia('(prefers-reduced-motion: reduce)').matches;")
    public static native boolean prefersReducedMotion();

    @JSBody(script = "return top !== self;")
    public static native boolean isFramed();

    /** A message's text. Other scripts on a host's page send objects too. */
    @JSBody(params = "event", script = "return typeof event.data === 'string' ? event.data : '';")
    public static native String text(Event event);

    @JSBody(
            params = "address",
            script = "try { open(address).opener = null; return true; } catch (refused) { return false; }")
    public static native boolean openTab(String address);

    /** Tells the style sheet whether a box of columns has more than the one in view. */
    @JSBody(
            params = "box",
            script = "if (box) box.toggleAttribute('data-more', box.scrollWidth > 1.5 * box.clientWidth);")
    public static native void markOverflow(@Nullable Element box);

    /** Shows a box's next column, or its first after its last. */
    @JSBody(params = "box", script = """
            var width = box.clientWidth, next = (Math.round(box.scrollLeft / width) + 1) * width;
            box.scrollLeft = next + width / 2 > box.scrollWidth ? 0 : next;
            """)
    public static native void turnPage(@Nullable Element box);

    @JSBody(script = "return !!document.fullscreenElement;")
    public static native boolean isFullScreen();

    /** Scrolls a row sideways to one of its items, and never the page. */
    @JSBody(params = "item", script = """
            var row = item.parentNode;
            row.scrollLeft = item.offsetLeft - (row.clientWidth - item.offsetWidth) / 2;
            """)
    public static native void centreInRow(Element item);

    @JSBody(params = "event", script = "return event.clipboardData.getData('text');")
    public static native String pasted(Event event);

    /** Through the style object, which a content security policy allows. A length that CSS does not know is ignored. */
    @JSBody(
            params = {"element", "length"},
            script = "element.style.height = length;")
    public static native void setHeight(Element element, String length);
}
