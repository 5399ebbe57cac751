package gateway

const (
	// maxShortConnections in a row make a shard leave the host for resuming, and resume at the main one.
	maxShortConnections = 3
	// maxFailedResumes in a row make it give the session up.
	maxFailedResumes = 5
)

// session is what a shard needs to resume. Its zero value makes the next connection identify.
type session struct {
	id, address string
	sequence    int64

	shortConnections int
	// failedResumes counts the sockets that have opened since the shard was last online.
	// An outage, in which none opens, therefore does not cost the session.
	failedResumes int
}

// noteEnd records the end of a connection, and gives up the host or the session if it keeps failing.
func (s *session) noteEnd(wasStable bool) {
	s.shortConnections++
	if wasStable {
		s.shortConnections = 0
	}
	if s.shortConnections >= maxShortConnections {
		s.address = ""
	}
	if s.failedResumes >= maxFailedResumes {
		*s = session{}
	}
}
