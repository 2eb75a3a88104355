package browser

import (
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// These send real input, as a user's devices do.

// Keys types a text, in which package kb's constants stand for keys such as Enter.
func (b *Browser) Keys(keys string, held ...chromedp.Modifier) {
	b.Helper()
	b.Do(chromedp.KeyEvent(keys, chromedp.KeyModifiers(held...)))
}

// Paste replaces the text of a field.
func (b *Browser) Paste(selector, text string) {
	b.Helper()
	b.Click(selector)
	b.Keys("a", kb.ModifierCtrl)
	_, err := chromedp.Call(b.Tab, input.InsertText, input.InsertTextParams{Text: text})
	b.check(err)
}

// Click clicks the middle of an element, which must be in sight.
func (b *Browser) Click(selector string) {
	b.Helper()
	box := b.Box(selector)
	if box.Width == 0 {
		b.Fatalf("%s cannot be seen", selector)
	}
	b.Drag(box.Middle())
}

// Hover moves the mouse.
func (b *Browser) Hover(to Point) { b.Do(chromedp.MouseEvent("mouseMoved", to.X, to.Y)) }

// Drag presses the left button on the first point, and lifts it on the last.
func (b *Browser) Drag(points ...Point) { b.DragWith(input.MouseButtonLeft, points...) }

// DragWith is Drag with any button.
func (b *Browser) DragWith(button input.MouseButton, points ...Point) {
	b.Helper()
	send := func(kind input.DispatchMouseEventType, at Point) {
		_, err := chromedp.Call(b.Tab, input.DispatchMouseEvent, input.DispatchMouseEventParams{Type: kind, X: at.X, Y: at.Y, Button: button, ClickCount: 1})
		b.check(err)
	}
	send("mousePressed", points[0])
	for _, point := range points[1:] {
		send("mouseMoved", point)
	}
	send("mouseReleased", points[len(points)-1])
}

// Touch puts fingers where each moment has them, and then lifts all.
func (b *Browser) Touch(moments ...[]Point) {
	b.Helper()
	send := func(kind input.DispatchTouchEventType, fingers []Point) {
		touches := []*input.TouchPoint{}
		for i, finger := range fingers {
			touches = append(touches, &input.TouchPoint{X: finger.X, Y: finger.Y, ID: new(float64(i))})
		}
		_, err := chromedp.Call(b.Tab, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: kind, TouchPoints: touches})
		b.check(err)
	}
	for i, fingers := range moments {
		if i == 0 || len(fingers) > len(moments[i-1]) {
			send("touchStart", fingers)
		} else {
			send("touchMove", fingers)
		}
	}
	send("touchEnd", nil)
}

// Pinch spreads two fingers about a point, one after the other, to twice their distance.
func (b *Browser) Pinch(about Point) {
	b.Helper()
	apart := func(reach float64) []Point { return []Point{{about.X - reach, about.Y}, {about.X + reach, about.Y}} }
	b.Touch(apart(30)[:1], apart(30), apart(40), apart(50), apart(60))
}
