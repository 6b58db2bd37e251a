# A dask scheduler that is already running. TLS comes from dask's own configuration.
kind: remote
address:          # such as tcp://127.0.0.1:8786
scheduler_file:   # or the file that dask scheduler --scheduler-file wrote
wait: 5           # seconds to wait for a worker
