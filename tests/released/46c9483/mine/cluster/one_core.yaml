kind: local
workers: 1
processes: false
