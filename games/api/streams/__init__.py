"""Server-Sent Events. Django admits each stream and sends its start; the event loop then holds it open."""
